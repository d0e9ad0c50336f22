package org.letterworks.http;

/** An RFC 9457 problem as it is sent, and as a failed job keeps it. */
public record ProblemBody(String type, String title, int status, String detail) {}
