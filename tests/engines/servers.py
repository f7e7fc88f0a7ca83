"""The engines that run as servers, each on a free port of 127.0.0.1."""

import glob
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from .base import Engine, module, program

PASSWORD = "s3cret-pw"
IS_ROOT = os.geteuid() == 0


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def once_up(attempt, seconds=180):
    deadline = time.monotonic() + seconds
    while True:
        try:
            return attempt()
        except Exception:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.2)


class Server(Engine):
    def launch(self, folder, *command, **how):
        with (folder / "log").open("w") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=log, **how)

    def stop(self):
        self.connection.close()
        self.process.terminate()
        self.process.wait()


class PostgreSQL(Server):
    dialect = "postgres"
    placeholder = "%s"
    types = {int: "BIGINT", str: 'TEXT COLLATE "en-x-icu"', list: "TEXT[]"}  # noqa: RUF012
    list_tables = "SELECT tablename FROM pg_tables WHERE schemaname !~ 'catalog|information'"

    def __init__(self, _):
        psycopg = module("psycopg")
        places = sorted(glob.glob("/usr/lib/postgresql/*/bin"))  # noqa: PTH207
        initdb, postgres, self.client = (
            program(n, *places) for n in ("initdb", "postgres", "psql")
        )
        self.folder = Path(tempfile.mkdtemp())  # pytest's own is closed to other users
        (self.folder / "password").write_text(PASSWORD)
        how = {"user": "postgres" if IS_ROOT else None, "cwd": self.folder}
        if IS_ROOT:
            shutil.chown(self.folder, "postgres")
        setup = "-D data -U shop -A password --pwfile password -E UTF8 --locale C --no-sync"
        subprocess.run([initdb, *setup.split()], check=True, capture_output=True, **how)
        port = free_port()
        settings = f"-D data -h 127.0.0.1 -p {port} -c unix_socket_directories= -c fsync=off"
        self.launch(self.folder, postgres, *settings.split(), **how)
        self.url = f"postgresql://shop:{PASSWORD}@127.0.0.1:{port}/postgres"
        self.connection = once_up(
            lambda: psycopg.connect(self.url, autocommit=True, prepare_threshold=None)
        )

    def run(self, script):
        return self.run_in_client([self.client, "-X", self.url], script)

    def stop(self):
        self.connection.close()
        self.process.send_signal(2)  # a fast shutdown
        self.process.wait()
        shutil.rmtree(self.folder)


class MySQL(Server):
    dialect = "mysql"
    quick = False
    mark = "`"
    placeholder = "%s"
    types = {int: "BIGINT", str: "VARCHAR(100)", list: "JSON"}  # noqa: RUF012

    def __init__(self, folder):
        pymysql, port = module("pymysql"), free_port()
        server = [program("mysqld"), "--no-defaults", f"--datadir={folder}/data"]
        server += ["--user=root"] if IS_ROOT else []
        subprocess.run([*server, "--initialize-insecure"], check=True, capture_output=True)
        settings = f"""--bind-address=127.0.0.1 --port={port} --socket= --mysqlx=OFF --skip-log-bin
            --performance-schema=OFF --innodb-flush-log-at-trx-commit=0
            --innodb-file-per-table=OFF"""
        self.launch(folder, *server, *settings.split())
        self.connection = once_up(
            lambda: pymysql.connect(host="127.0.0.1", port=port, user="root", autocommit=True)
        )
        self.query("CREATE DATABASE shop")
        self.query("USE shop")


class Trino(Server):
    dialect = "trino"
    quick = False
    types = {int: "BIGINT", str: "VARCHAR", list: "ARRAY(VARCHAR)"}  # noqa: RUF012
    list_tables = "SHOW TABLES"

    def __init__(self, folder):
        dbapi, port = module("trino.dbapi"), free_port()
        launcher = Path(program("trino-server"))
        (folder / "plugin").mkdir()
        (folder / "plugin/hive").symlink_to(next(launcher.parents[1].glob("*/*/plugin/hive")))
        (folder / "etc/catalog").mkdir(parents=True)
        files = {
            "config.properties": f"""coordinator=true http-server.http.port={port}
                discovery.uri=http://127.0.0.1:{port} web-ui.enabled=false task.concurrency=1
                plugin.dir={folder}/plugin""",
            "node.properties": f"""node.environment=test node.id=one node.data-dir={folder}/data
                node.bind-ip=127.0.0.1 node.internal-address=127.0.0.1""",
            "jvm.config": """-Xmx2G -XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=512M
                -Djdk.attach.allowAttachSelf=true -Dfile.encoding=UTF-8""",
            "catalog/files.properties": f"""connector.name=hive hive.metastore=file
                hive.metastore.catalog.dir=file://{folder}/tables hive.security=allow-all""",
        }
        for name, words in files.items():
            (folder / "etc" / name).write_text("\n".join(words.split()))
        self.launch(folder, "sh", launcher, "run", "--etc-dir", folder / "etc")
        self.connection = dbapi.connect("127.0.0.1", port, "shop", catalog="files", schema="shop")
        once_up(lambda: self.query("CREATE SCHEMA shop"))
        once_up(lambda: self.query("CREATE TABLE warm AS SELECT count(*) AS n FROM (VALUES 1)"))


def spark_settings(folder):
    home = Path(module("pyspark").__file__).parent
    program("java")
    os.environ.update(
        SPARK_LOCAL_IP="127.0.0.1",
        SPARK_LOCAL_HOSTNAME="localhost",
        SPARK_HOME=str(home),
        PYSPARK_PYTHON=sys.executable,
    )
    quick_start = "-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=512M"
    return {
        "spark.driver.host": "127.0.0.1",
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.driver.memory": "2g",
        "spark.driver.extraJavaOptions": quick_start,
        "spark.executor.extraJavaOptions": quick_start,
        "spark.ui.enabled": "false",
        "spark.ui.showConsoleProgress": "false",
        "spark.sql.shuffle.partitions": "2",
        "spark.sql.warehouse.dir": str(folder),
    }


class Spark(Engine):
    dialect = "spark"
    quick = False
    mark = "`"
    types = {int: "BIGINT", str: "STRING", list: "ARRAY<STRING>"}  # noqa: RUF012
    list_tables = "SHOW TABLES"

    def __init__(self, folder):
        settings = spark_settings(folder)
        builder = module("pyspark.sql").SparkSession.builder
        self.connection = builder.master("local[2]").config(map=settings).getOrCreate()

    def query(self, sql):
        return [row.asDict() for row in self.connection.sql(sql).collect()]

    def create(self, table, types, rows):
        self.connection.createDataFrame(rows, self.declare(types)).write.saveAsTable(table)

    def tables(self):
        return {row["tableName"] for row in self.query("SHOW TABLES")}

    def stop(self):
        self.connection.stop()


class SparkConnect(Spark, Server):
    """A Connect server in front of two executors, each a process of its own."""

    def __init__(self, folder):
        port = free_port()
        settings = spark_settings(folder / "warehouse") | {
            "spark.connect.grpc.binding.address": "127.0.0.1",
            "spark.connect.grpc.binding.port": port,
            "spark.executor.memory": "1g",
        }
        command = [Path(os.environ["SPARK_HOME"], "bin/spark-submit")]
        command += [word for pair in settings.items() for word in ("-c", "{}={}".format(*pair))]
        command += ["--master", "local-cluster[2,1,1024]"]
        command += ["--class", "org.apache.spark.sql.connect.service.SparkConnectServer"]
        self.launch(folder, *command, cwd=folder)
        once_up(lambda: socket.create_connection(("127.0.0.1", port)).close())
        self.url = f"sc://127.0.0.1:{port}"
        self.connection = module("pyspark.sql").SparkSession.builder.remote(self.url).create()

    def stop(self):
        self.connection.stop()
        self.process.terminate()
        self.process.wait()
