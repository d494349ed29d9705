# libsndfile reads MP3 and Vorbis with these same decoders, but it guesses an MP3's length, lets libmpg123 write
# to stderr, and seeks in Vorbis only roughly, which loops cannot bear.
pkg_check_modules(audio_codecs QUIET IMPORTED_TARGET GLOBAL sndfile>=1.2 libmpg123>=1.27 ogg vorbisfile)
if(NOT audio_codecs_FOUND)
    message(STATUS "libsndfile, libmpg123 or libvorbisfile was not found: the audio plugin is off")
    return()
endif()

larder_add_standard_plugin(audio
    SOURCES plugin.cpp containers.cpp input.cpp loops.cpp mp3.cpp music.cpp pcm.cpp sndfile.cpp sound.cpp track.cpp vorbis.cpp
    LIBRARIES PkgConfig::audio_codecs)
