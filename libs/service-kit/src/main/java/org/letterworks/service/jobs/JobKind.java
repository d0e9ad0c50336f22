package org.letterworks.service.jobs;

/**
 * A kind of job, and the records that its request and result are stored as.
 *
 * @param name what messages call one, such as "design"; it is stored, so it never changes
 */
public record JobKind<Q, R>(String name, Class<Q> requestType, Class<R> resultType) {}
