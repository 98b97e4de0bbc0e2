#!/bin/sh
# Starts the archive's program of this file's name, with the archive's fonts beside the system's.
launcher=$(readlink -f "$0")
export FONTCONFIG_FILE="${launcher%/*}/share/fonts/fonts.conf"
exec "${launcher%/*}/bin/${launcher##*/}" "$@"
