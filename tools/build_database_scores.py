"""Record what real vector databases report, for lesson 18. It is not part of CI.

In an environment of its own, with conda-forge's postgresql and pgvector on the PATH:

    pip install faiss-cpu chromadb qdrant-client "psycopg[binary]"
    python tools/build_database_scores.py

Nothing leaves the machine. PostgreSQL listens on loopback, and the others run in this process.
"""

import json
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

import numpy as np

TARGET = (
    Path(__file__).parents[1] / "cosim_helpers/lessons/retrieval_in_practice/stored/databases.json"
)
QUERY = [1.0, 0.0]
ROWS = [[0.96, 0.28], [0.6, 0.8], [0.0, 1.0], [-0.8, 0.6]]


def by_row(positions, scores):
    return [
        round(float(score), 6) + 0.0 for _, score in sorted(zip(positions, scores, strict=True))
    ]


def from_faiss():
    import faiss

    indexes = {
        "default": faiss.IndexFlat(2),
        "dot": faiss.IndexFlatIP(2),
        "L2": faiss.IndexFlatL2(2),
    }
    scores = {}
    for setting, index in indexes.items():
        index.add(np.float32(ROWS))
        found, positions = index.search(np.float32([QUERY]), len(ROWS))
        scores[setting] = by_row(positions[0], found[0])
    return f"faiss-cpu {version('faiss-cpu')}", scores


def from_chroma():
    import chromadb

    client = chromadb.EphemeralClient(chromadb.Settings(anonymized_telemetry=False))
    scores = {}
    for setting, space in {"default": None, "cosine": "cosine", "dot": "ip", "L2": "l2"}.items():
        collection = client.create_collection(
            f"with-{setting}",
            configuration={"hnsw": {"space": space}} if space else None,
            embedding_function=None,  # Its own would download a model.
        )
        collection.add(ids=[str(position) for position in range(len(ROWS))], embeddings=ROWS)
        found = collection.query(query_embeddings=[QUERY], n_results=len(ROWS))
        scores[setting] = by_row(map(int, found["ids"][0]), found["distances"][0])
    return f"chromadb {version('chromadb')}", scores


def from_qdrant():
    from qdrant_client import QdrantClient, models

    client = QdrantClient(":memory:")  # Only Qdrant's server has telemetry.
    points = [models.PointStruct(id=position, vector=row) for position, row in enumerate(ROWS)]
    scores = {}
    for setting, distance in {"cosine": "Cosine", "dot": "Dot", "L2": "Euclid"}.items():
        client.create_collection(setting, models.VectorParams(size=2, distance=distance))
        client.upsert(setting, points)
        found = client.query_points(setting, QUERY, limit=len(ROWS)).points
        scores[setting] = by_row([point.id for point in found], [point.score for point in found])
    return f"qdrant-client {version('qdrant-client')}, in its local mode", scores


@contextmanager
def postgres():
    """The port of a new server, which is stopped and deleted afterwards."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL does not run as root.
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(*command):
            subprocess.run([*command, "-D", "data"], cwd=folder, user=user, check=True)

        run("initdb", "--username=course", "--auth=trust", "--no-instructions")
        run("pg_ctl", "start", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -k {folder}")
        try:
            yield port
        finally:
            run("pg_ctl", "stop")


def from_pgvector():
    import psycopg

    with (
        postgres() as port,
        psycopg.connect(host="127.0.0.1", port=port, user="course", dbname="postgres") as database,
    ):
        database.execute("CREATE EXTENSION vector")
        database.execute("CREATE TABLE rows (position int, v vector(2))")
        for position, row in enumerate(ROWS):
            database.execute("INSERT INTO rows VALUES (%s, %s)", [position, str(row)])
        scores = {}
        for setting, operator in {"cosine": "<=>", "dot": "<#>", "L2": "<->"}.items():
            found = database.execute(f"SELECT position, v {operator} %s FROM rows", [str(QUERY)])
            scores[setting] = by_row(*zip(*found, strict=True))
        extension, server = database.execute(
            "SELECT extversion, current_setting('server_version') "
            "FROM pg_extension WHERE extname = 'vector'"
        ).fetchone()
    return f"pgvector {extension}, on PostgreSQL {server}", scores


def main():
    asked = {
        "FAISS": from_faiss(),
        "Chroma": from_chroma(),
        "Qdrant": from_qdrant(),
        "pgvector": from_pgvector(),
    }
    record = {
        "query": QUERY,
        "rows": ROWS,
        "versions": {name: release for name, (release, _) in asked.items()},
        "scores": {name: scores for name, (_, scores) in asked.items()},
    }
    TARGET.write_text(json.dumps(record, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
