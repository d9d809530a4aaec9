ARG BASE=python:3.13-slim

FROM ${BASE} AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE NOTICE ./
COPY lexicon lexicon
COPY service service
RUN python3 -m venv /opt/clueref \
    && /opt/clueref/bin/pip install --no-cache-dir -c constraints.txt '.[postgres]'

FROM ${BASE}
RUN useradd --uid 10001 --no-create-home clueref && install -d -o clueref /data
COPY --from=build /opt/clueref /opt/clueref
ENV PATH=/opt/clueref/bin:$PATH \
    CLUEREF_DATABASE_URL=sqlite:////data/clueref.db
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/readyz')"]
ENTRYPOINT ["clueref"]
CMD ["serve", "--host", "0.0.0.0"]
