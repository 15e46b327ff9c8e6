# Debian ships OpenCV's CMake files only with all its modules, which would bring GDAL and VTK.
find_path(OPENCV_INCLUDE_DIR opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
find_library(OPENCV_CORE opencv_core REQUIRED)
find_library(OPENCV_IMGPROC opencv_imgproc REQUIRED)
find_library(OPENCV_DNN opencv_dnn REQUIRED)

nonet_library(vision USES nonet_play "${OPENCV_IMGPROC}" "${OPENCV_CORE}"
              PRIVATE nonet_solve Qt6::Core "${OPENCV_DNN}")
qt_add_resources(nonet_vision weights PREFIX /nonet OPTIONS --no-compress
    FILES weights/cells.onnx weights/corners.onnx)
target_include_directories(nonet_vision SYSTEM PUBLIC "${OPENCV_INCLUDE_DIR}")
