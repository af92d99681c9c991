# Build from the repository's root: docker build -f deploy/Dockerfile -t tttbot .
FROM golang:1.26-bookworm AS build
WORKDIR /src
COPY . .
ARG VERSION=devel
RUN --mount=type=cache,target=/go/pkg/mod --mount=type=cache,target=/root/.cache/go-build \
    deploy/build.sh /out/tttbot "$VERSION" && deploy/notices.sh > /out/NOTICES.txt && mkdir /out/data

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/tttbot /usr/local/bin/
COPY --from=build /out/NOTICES.txt /
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
# The database, tttbot.db, and config.yaml if there is one, are in the working directory.
WORKDIR /data
VOLUME /data
ENV PATH=/usr/local/bin TTT_LISTEN=:8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s CMD ["tttbot", "doctor", "--ready"]
ENTRYPOINT ["tttbot"]
