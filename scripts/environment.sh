# Sourced by scripts/play and scripts/test, from the top of the checkout.

# Debian and Ubuntu only. Elsewhere the system's own graphics driver serves.
install_system_packages() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0
    local missing=() package answer sudo=()
    for package in "$@"; do
        dpkg-query -W -f='${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    if [ "$(id -u)" -ne 0 ]; then
        sudo=(sudo)
        read -r -p "Install ${missing[*]} with sudo apt-get? [y/N] " answer || answer=n
        if [[ $answer != [yY]* ]]; then
            echo "Going on without ${missing[*]}." >&2
            return 0
        fi
    fi
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null
}

find_python() {
    local python
    for python in ${PYTHON:-python3 python3.13 python3.12 python3.11 python}; do
        if "$python" -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 14))' 2>/dev/null; then
            echo "$python"
            return
        fi
    done
    echo "Table Break needs Python 3.11, 3.12 or 3.13. Install one, or name it in PYTHON." >&2
    return 1
}

# make_environment FOLDER REQUIREMENT. Does nothing while the dependencies and the place are unchanged.
make_environment() {
    local folder=$1 requirement=$2 stamp python
    stamp=$({ pwd; echo "$requirement"; cat pyproject.toml constraints.txt; } | cksum)
    [ "$(cat "$folder/stamp" 2>/dev/null)" != "$stamp" ] || return 0
    echo "Setting up $folder. This happens once." >&2
    if ! "$folder/bin/python" -m pip --version >/dev/null 2>&1; then
        python=$(find_python)
        # Debian ships its Python without the part of venv that installs pip.
        "$python" -c 'import ensurepip' 2>/dev/null ||
            install_system_packages "$("$python" -c 'import sys; print("python3.%d-venv" % sys.version_info[1])')"
        "$python" -m venv --clear "$folder"
    fi
    "$folder/bin/python" -m pip install --quiet --constraint constraints.txt --editable "$requirement"
    "$folder/bin/python" -m compileall -q tablebreak  # as pip does for a plain install
    echo "$stamp" >"$folder/stamp"
}

GRAPHICS_PACKAGES=(libgl1 libegl1 libgl1-mesa-dri libfontconfig1)
