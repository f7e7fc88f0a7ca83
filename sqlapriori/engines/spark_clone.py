"""A copy of the user's Spark session, whose settings can change without slowing their queries."""

from functools import cached_property, partial
from typing import Any

# For a few rows: no shuffles or broadcasts, which cost a job each, and no code to compile.
_ONE_TASK = {
    "adaptive.enabled": "false",
    "shuffle.partitions": "1",
    "maxSinglePartitionBytes": str(2**63 - 1),
    "autoBroadcastJoinThreshold": "-1",
    "codegen.wholeStage": "false",
    "codegen.factoryMode": "NO_CODEGEN",
    "subexpressionElimination.enabled": "false",
    "constraintPropagation.enabled": "false",
}
ONE_TASK = {f"spark.sql.{name}": value for name, value in _ONE_TASK.items()}


class Clone:
    """It is made when first used, and has the user's settings and temporary views."""

    def __init__(self, original: Any) -> None:
        self._original = original
        self._is_remote = _is_remote(original)
        self._session: Any = None
        self._usual: dict[str, str] = {}
        self._one_task = False

    @cached_property
    def is_possible(self) -> bool:
        """An older or managed server may refuse a clone, or one of the settings."""
        try:
            self.session(one_task=True)
        except Exception:
            return False
        return True

    def session(self, one_task: bool) -> Any:
        if self._session is None:
            self._usual = {name: self._original.conf.get(name) for name in ONE_TASK}
            self._session = self._cloned()
        if one_task != self._one_task:
            for name, value in (ONE_TASK if one_task else self._usual).items():
                self._session.conf.set(name, value)
            self._one_task = one_task
        return self._session

    def close(self) -> None:
        if self._session and self._is_remote:  # `stop` would also stop a server in this process
            self._session.client.release_session()
            self._session.client.close()
        self._session, self._one_task = None, False

    def _cloned(self) -> Any:
        original = self._original
        if self._is_remote:
            return original.cloneSession()
        wrap: Any = partial(original.__class__, original.sparkContext)
        clone = wrap(original._jsparkSession.cloneSession())
        wrap(original._jsparkSession)  # RDD.toDF uses the session that was wrapped last
        return clone


def checkpoint(frame: Any, eager: bool = True) -> Any:
    """The frame's rows, kept on the executors."""
    kept, session = frame.localCheckpoint(eager), frame.sparkSession
    if _is_remote(session):  # its client would look for them in whichever session is the active one
        kept._session = kept._plan._spark_session = session
    return kept


def _is_remote(session: Any) -> bool:
    return type(session).__module__.startswith("pyspark.sql.connect")
