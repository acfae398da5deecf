FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY . .
# With TLS, which a hosted PostgreSQL asks for.
RUN cargo build --release --locked --features vaandel-server/postgres-tls \
    && mkdir /licences \
    && cp LICENSE-MIT LICENSE-APACHE CREDITS.md /licences \
    && .ci/notices.sh --features vaandel-server/postgres-tls > /licences/NOTICES.txt

FROM debian:bookworm-slim
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /licences /usr/share/doc/vaandel
COPY --from=build /source/target/release/vaandel /usr/local/bin/
RUN install -d -o 10001 -g 10001 /data
USER 10001:10001
WORKDIR /data
VOLUME /data
ENV VAANDEL_LISTEN=0.0.0.0:1815 VAANDEL_DATABASE=sqlite:///data/games.db
EXPOSE 1815
ENTRYPOINT ["vaandel"]
CMD ["serve"]
