target_sources(larder PRIVATE abi.cpp log.cpp problem.cpp text.cpp)
