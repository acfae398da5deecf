# Vaandel on PostgreSQL, behind Caddy. docs/hosting.md says how to start it.
name: vaandel

services:
  vaandel:
    build: ..
    environment:
      VAANDEL_DATABASE: postgres://vaandel@postgres/vaandel
      # Apart from the URL, so that it may hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in .env}
      VAANDEL_PUBLIC_URL: https://${VAANDEL_HOST:?put the site's name, VAANDEL_HOST, in .env}
      # Safe only while this service publishes no port.
      VAANDEL_TRUST_PROXY: 'true'
    depends_on:
      postgres:
        condition: service_healthy
    networks: [front, back]
    stop_grace_period: 15s
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: vaandel
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      # Over TCP, since the server that makes the database listens only on a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, vaandel]
      interval: 5s
      retries: 12
    volumes: ['games:/var/lib/postgresql/data']
    networks: [back]
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      VAANDEL_HOST: ${VAANDEL_HOST}
    ports: ['80:80', '443:443', '443:443/udp']
    volumes: ['./Caddyfile:/etc/caddy/Caddyfile:ro', 'certificates:/data']
    networks: [front]
    restart: unless-stopped

networks:
  front:
  back:
    internal: true

volumes:
  games:
  certificates:
