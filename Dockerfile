FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY tsconfig.base.json tsconfig.json vite.config.ts vite.server.config.ts LICENSE ./
COPY assets assets
COPY bin bin
COPY scripts scripts
COPY shared shared
COPY server server
COPY client client
RUN npm run build && npm prune --omit=dev --ignore-scripts && rm -rf node_modules/.cache && mkdir data

FROM node:24-slim
WORKDIR /app
ENV NODE_ENV=production HOST=0.0.0.0 PORT=2567 ARENA_PUBLISHED_PORT=2567
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/assets assets
COPY --from=build /app/bin bin
COPY --from=build /app/dist dist
COPY --from=build --chown=node:node /app/data data
USER node
VOLUME /app/data
EXPOSE 2567
HEALTHCHECK --start-period=20s --timeout=5s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["node", "bin/ball-arena.js"]
CMD ["serve"]
