if(TARGET larder_audio)
    larder_add_test(audio
        SOURCES audio_test.cpp recording.cpp
        LIBRARIES PkgConfig::audio_codecs PkgConfig::libdeflate)
endif()
