puzzles_sources += files('bound.c', 'branch.c', 'formula.c', 'generate.c', 'grade.c', 'hunt.c',
                         'kernels_avx2.c', 'kernels_portable.c', 'layout.c', 'learn.c',
                         'notation.c', 'solve.c', 'task.c', 'threat.c', 'wander.c', )
