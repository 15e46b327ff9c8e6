nonet_library(exchange MOC USES nonet_desk nonet_picture nonet_print nonet_drafting
    PRIVATE nonet_booklet nonet_setting Qt6::PrintSupport)
