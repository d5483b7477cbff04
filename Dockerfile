FROM node:20.20.2-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm ci --no-audit && npm run build && deploy/bundle /app

FROM node:20.20.2-bookworm-slim
COPY --from=build /app /app
RUN ln -s /app/server/dist/cli.js /usr/local/bin/askshelf \
  && chmod +x /app/server/dist/cli.js \
  && install -d -o node -g node /data
ENV NODE_ENV=production HOST=0.0.0.0 PORT=8787
USER node
# The embedded database is in .askshelf there, unless DATABASE_URL is set.
WORKDIR /data
VOLUME /data
EXPOSE 8787
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["askshelf"]
CMD ["serve"]
