# See docs/hosting.md.
FROM python:3.13-slim AS base
ENV PATH=/opt/naisho/bin:$PATH NAISHO_VECTORS=/opt/vectors

FROM base AS server
WORKDIR /source
COPY requirements/run.txt requirements/
RUN python -m venv /opt/naisho && pip install --no-cache-dir -r requirements/run.txt
COPY . .
RUN pip install --no-cache-dir --no-deps .

# The server needs only the tables, so their sources and the builder's dependencies stay in this stage.
# The cache outlives a change of code, so only a missing table is built. Computers also play without them.
FROM server AS vectors
ARG VECTORS=yes
RUN --mount=type=cache,id=naisho-vectors,target=/cache \
    mkdir /opt/vectors && if [ "$VECTORS" = yes ]; then \
        export NAISHO_VECTORS=/cache; \
        naisho build-vectors --check \
            || { pip install --no-cache-dir -r requirements/vectors.txt && naisho build-vectors; } \
            || echo "Word vectors: going on without them. Build with --no-cache to try again"; \
        find /cache -maxdepth 1 -type f -exec install -m 644 -t /opt/vectors {} +; \
    fi

FROM base
RUN useradd --uid 10001 --user-group --no-create-home naisho && install -d -o naisho -g naisho -m 700 /data
COPY --from=server /opt/naisho /opt/naisho
COPY --from=vectors /opt/vectors /opt/vectors
USER 10001:10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=10s --start-period=20s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1:8000'); c.request('GET', '/v1/ready'); exit(c.getresponse().status != 200)"]
CMD ["naisho", "serve", "--host", "0.0.0.0", "--data", "/data"]
