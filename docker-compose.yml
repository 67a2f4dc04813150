# `docker compose up` hosts the arena on port 2567. Settings come from the shell or a .env file.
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
      - ARENA_PUBLIC_URL
      - ARENA_TRUST_PROXY

volumes:
  data:
