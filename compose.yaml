# Two servers on one PostgreSQL, behind a proxy at http://127.0.0.1:8000. See docs/deploying.md.
services:
  proxy:
    image: caddy:2
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["certificates:/data"]
    depends_on: [clueref]
    restart: unless-stopped

  clueref:
    build: .
    environment:
      CLUEREF_DATABASE_URL: postgresql://clueref@database/clueref
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
      # The servers publish no port, so only the proxy reaches them. It replaces a client's X-Forwarded-For.
      CLUEREF_TRUSTED_PROXIES: "*"
    deploy:
      replicas: 2
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: clueref
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "clueref"]
      interval: 2s
      retries: 30
    restart: unless-stopped

configs:
  caddyfile:
    content: |
      {
        servers {
          timeouts {
            read_header 10s
            read_body 5m
          }
        }
      }
      # To serve the public over HTTPS, put your domain in place of :8000, and publish ports 80 and 443.
      :8000 {
        respond /metrics 404
        reverse_proxy {
          dynamic a clueref 8000 {
            refresh 5s
          }
          lb_try_duration 5s
        }
      }

volumes:
  certificates:
  database:
