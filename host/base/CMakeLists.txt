target_sources(larder PRIVATE log.cpp problem.cpp text.cpp)
