# Askshelf, PostgreSQL and HTTPS on one machine. See docs/deploying.md.
name: askshelf

x-service: &service
  restart: unless-stopped
  logging: { driver: local }

services:
  askshelf:
    <<: *service
    build: .
    init: true
    env_file: .env
    environment:
      DATABASE_URL: postgres://askshelf:${POSTGRES_PASSWORD}@postgres/askshelf
      HOST: 0.0.0.0
      PORT: "8787"
      ASKSHELF_PUBLIC_URL: https://${ASKSHELF_DOMAIN}
      # Docker's networks. The port is not published, so only Caddy calls from there.
      ASKSHELF_TRUST_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes: [data:/data]
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    # ASKSHELF_TURN_SECONDS and 15 more.
    stop_grace_period: 60s
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    <<: *service
    image: pgvector/pgvector:0.8.7-pg17
    environment:
      POSTGRES_USER: askshelf
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env, to the output of openssl rand -hex 24}
    volumes: [postgres:/var/lib/postgresql/data]
    shm_size: 256mb
    healthcheck:
      # Over TCP, as the socket also answers while the database is being created.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, askshelf]
      interval: 5s
      retries: 20

  caddy:
    <<: *service
    image: caddy:2.11.2-alpine
    environment:
      ASKSHELF_DOMAIN: ${ASKSHELF_DOMAIN:?set it in .env, as in ask.example.com}
    ports: ["80:80", "443:443"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  postgres:
  certificates:
