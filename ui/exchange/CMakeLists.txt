nonet_library(exchange MOC USES nonet_desk nonet_picture nonet_print nonet_proofread
    PRIVATE Qt6::PrintSupport)
