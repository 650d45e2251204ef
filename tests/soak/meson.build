suites += {'soak': files('random_play_test.cpp')}
