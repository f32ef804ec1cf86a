# shellcheck shell=sh
# Unless PYTHON is set, sets it to a Python that has NumPy. The first on PATH often lacks it where
# the system's own has it.
if [ -z "${PYTHON-}" ]; then
	for PYTHON in python3 /usr/bin/python3 /usr/local/bin/python3 python3; do
		"$PYTHON" -c 'import numpy' 2>/dev/null && break
	done
fi
export PYTHON
