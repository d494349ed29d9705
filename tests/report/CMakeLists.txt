# What the page does in a browser is tested by page_test.py, through `./dev report`.
if(TARGET larder_report)
    larder_add_test(report SOURCES report_test.cpp LIBRARIES test_process)
endif()
