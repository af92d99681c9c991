# Two replicas that take interactions over HTTP, with PostgreSQL and a proxy for HTTPS.
# Put DISCORD_TOKEN, POSTGRES_PASSWORD and DOMAIN (this host's public name) in deploy/.env, then:
#   docker compose -f deploy/compose.postgres.yaml up -d --build
# In the Developer Portal, set the Interactions Endpoint URL to https://DOMAIN/interactions.
name: tttbot

services:
  bot-1: &replica
    extends:
      file: compose.yaml
      service: bot
    environment:
      TTT_TRANSPORT: http
      TTT_LISTEN: ":8080"
      TTT_METRICS_LISTEN: ":9090"
      TTT_DATABASE: postgres://tttbot@postgres/tttbot?sslmode=disable
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    depends_on:
      postgres:
        condition: service_healthy

  bot-2: *replica

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: tttbot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tttbot]
      interval: 5s
    restart: unless-stopped

  proxy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN:?set it in deploy/.env}
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  data: # Where compose.yaml keeps SQLite, so that `tttbot copy` can reach it.
  postgres:
  certificates:
