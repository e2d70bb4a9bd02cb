FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
# Locked, because the compose file builds its three nodes at once.
RUN --mount=type=cache,target=/usr/local/cargo/registry,sharing=locked \
    --mount=type=cache,target=/source/target,sharing=locked \
    cargo build --profile fast --locked --bin elewenjewe && cp target/fast/elewenjewe /elewenjewe

FROM debian:bookworm-slim
RUN useradd --uid 10001 --user-group --no-create-home elewenjewe \
    && install -d -o elewenjewe -g elewenjewe -m 700 /data
# For NATS over TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /elewenjewe /usr/local/bin/elewenjewe
USER 10001:10001
WORKDIR /data
ENV ELEWENJEWE_LISTEN=0.0.0.0:8080 DATABASE_URL=sqlite:///data/elewenjewe.db
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["elewenjewe", "health"]
ENTRYPOINT ["elewenjewe"]
