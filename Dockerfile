# The image of any one application, from what `mvn package` built:
#   docker build --build-arg APPLICATION=design-service -t letterworks/design-service:1.0.0 .
# OR-Tools' natives need glibc, and Maven packages those of the platform that it runs on.
FROM eclipse-temurin:17-jre-noble
ARG APPLICATION
COPY ${APPLICATION}/target/quarkus-app/ /opt/letterworks/
WORKDIR /opt/letterworks
USER 10001:10001
EXPOSE 8080 9000
# G1 however small the container, and a heap that shrinks again after a job. JDK_JAVA_OPTIONS may give -Xmx or another
# collector. /tmp is the only folder that must be writable.
ENTRYPOINT ["java", "-XX:+AlwaysActAsServerClassMachine", "-Xms64m", "-XX:MaxRAMPercentage=50", \
  "-XX:G1PeriodicGCInterval=30000", "-XX:MinHeapFreeRatio=20", "-XX:MaxHeapFreeRatio=40", \
  "-XX:TrimNativeHeapInterval=15000", "-Dfile.encoding=UTF-8", "-Djava.io.tmpdir=/tmp", "-jar", "quarkus-run.jar"]
