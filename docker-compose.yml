# `docker compose up` hosts the arena on port 2567. Settings come from the shell or a .env file.
# `docker compose --profile cluster up proxy` hosts it on port 8080, as several processes.
services:
  arena:
    build: .
    init: true
    restart: unless-stopped
    ports:
      - '${PORT:-2567}:2567'
    volumes:
      - data:/app/data
    environment:
      - ARENA_ADMIN_TOKEN
      - ARENA_BET_SECONDS
      - ARENA_LOG_LEVEL
      - ARENA_PUBLIC_URL
      - ARENA_PUBLISHED_PORT=${PORT:-2567}
      - ARENA_REPLAY_DAYS
      - ARENA_TRUST_PROXY

  proxy:
    profiles: [cluster]
    image: nginx:stable-alpine
    restart: unless-stopped
    depends_on: [node]
    ports:
      - '${CLUSTER_PORT:-8080}:80'
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro

  node:
    profiles: [cluster]
    build: .
    init: true
    restart: unless-stopped
    deploy:
      replicas: ${ARENA_PROCESSES:-3}
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_started
    volumes:
      # For the packs, and for move-to-postgres to find what one process has kept.
      - data:/app/data
    environment:
      - DATABASE_URL=postgres://arena@postgres/arena
      # Apart from the address, in which a / or a # would have to be encoded.
      - PGPASSWORD=${POSTGRES_PASSWORD:-arena}
      - REDIS_URL=redis://redis
      - ARENA_ADMIN_TOKEN
      - ARENA_BET_SECONDS
      - ARENA_LOG_LEVEL
      - ARENA_PUBLIC_URL
      - ARENA_PUBLISHED_PORT=${CLUSTER_PORT:-8080}
      - ARENA_REPLAY_DAYS
      - ARENA_TRUST_PROXY=${ARENA_TRUST_PROXY:-1}

  # Neither of these two publishes a port.
  postgres:
    profiles: [cluster]
    image: postgres:17-alpine
    restart: unless-stopped
    volumes:
      - postgres:/var/lib/postgresql/data
    environment:
      - POSTGRES_USER=arena
      - POSTGRES_PASSWORD=${POSTGRES_PASSWORD:-arena}
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username arena
      interval: 2s
      retries: 30

  redis:
    profiles: [cluster]
    image: redis:7-alpine
    restart: unless-stopped
    command: ['redis-server', '--save', '']

volumes:
  data:
  postgres:
