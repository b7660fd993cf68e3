FROM gcr.io/oss-fuzz-base/base-builder
RUN apt-get update && apt-get install -y --no-install-recommends \
    make zip libgmp-dev libmpfr-dev libjansson-dev libdouble-conversion-dev libassimp-dev
COPY . $SRC/sepax
COPY .clusterfuzzlite/build.sh $SRC/
WORKDIR $SRC/sepax
