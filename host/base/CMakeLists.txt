target_sources(larder PRIVATE abi.cpp log.cpp pages.cpp problem.cpp text.cpp)
