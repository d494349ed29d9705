if(TARGET larder_audio)
    larder_add_test(audio
        SOURCES audio_test.cpp recording.cpp third_party_test.cpp
        LIBRARIES PkgConfig::audio_codecs PkgConfig::libdeflate)
endif()
