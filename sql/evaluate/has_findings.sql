SELECT has_findings FROM run
