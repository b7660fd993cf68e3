# pip installs the package from a git URL, from an sdist and from a wheel, as docs/python.md says.
bats_require_minimum_version 1.5.0
load ../install/sources

# environment NAME: with Debian's numpy and setuptools, so that nothing is downloaded.
environment() {
    "${PYTHON:-/usr/bin/python3}" -m venv --without-pip --system-site-packages "$HERE/$1"
}

pip_in() {
    "$HERE/$1/bin/python" -m pip --disable-pip-version-check --no-cache-dir "$2" --no-index \
        --no-build-isolation "${@:3}"
}

setup_file() {
    export SOURCES=$PWD HERE=$BATS_FILE_TMPDIR CFLAGS=-O0 PYTHONDONTWRITEBYTECODE=1
    unset BUILD MAKEFLAGS MAKELEVEL PYTHONPATH
    cd "$HERE" || return
    commit_sources "$SOURCES" origin
    git clone --quiet origin clone
    environment builder
    (cd clone && ../builder/bin/python -c 'from setuptools import build_meta
build_meta.build_sdist("..")')
    rm -rf clone
}

setup() {
    cd "$BATS_TEST_TMPDIR" || return
}

# works_in NAME: the command is there, and the installed package passes the package's own tests.
works_in() {
    local python=$HERE/$1/bin/python
    [ "$("$HERE/$1/bin/sepax" --version)" = "sepax $("$python" -c 'import sepax
print(sepax.__version__)')" ]
    [[ $("$python" -c 'import sepax; print(sepax.__file__)') == "$HERE/$1"/* ]]
    compgen -G "$HERE/$1/lib/*/site-packages/sepax/py.typed"
    cp -r "$SOURCES/tests/python" tests
    "$python" -m pytest --quiet tests
}

@test "pip installs from a git URL" {
    grep -q '^ *pip install git+' "$SOURCES/docs/python.md"
    environment from-git
    pip_in from-git install "git+file://$HERE/origin"
    works_in from-git
}

@test "the sdist makes a wheel for any Python 3, which installs and uninstalls" {
    pip_in builder wheel --no-deps "$HERE"/sepax-*.tar.gz
    [[ $(echo ./*.whl) == ./sepax-*-py3-none-linux_*.whl ]]
    environment from-wheel
    pip_in from-wheel install ./*.whl
    works_in from-wheel
    "$HERE/from-wheel/bin/python" -m pip uninstall --yes sepax
    [ -z "$(find "$HERE/from-wheel" -name '*sepax*')" ]
}

@test "a missing header or compiler says what to install" {
    mkdir include
    echo '#error not installed' >include/mpfr.h
    CPPFLAGS=-I$PWD/include run -1 pip_in builder wheel --no-deps "$HERE"/sepax-*.tar.gz
    [[ $output == *'without <mpfr.h>.'*'apt install '*libmpfr-dev* ]]
    CC=no-such-cc run -1 pip_in builder wheel --no-deps "$HERE"/sepax-*.tar.gz
    [[ $output == *'without no-such-cc.'*'apt install '* ]]
}
