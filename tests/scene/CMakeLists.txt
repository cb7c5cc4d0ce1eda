carom_test(pool_camera SOURCES camera.c LIBRARIES pool_view carom::cglm)
carom_test(pool_pose SOURCES pose.c LIBRARIES pool_view carom::cglm)
carom_test(pool_model SOURCES model.c LIBRARIES pool_view carom::cglm)
