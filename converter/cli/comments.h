// Warns before a file's comments are lost, since no writer keeps them.
#pragma once

// Prints a warning if the file exists and has comments. `own` is what follows the mark in those
// that the new file will have again.
void comments_warn_of_loss(const char *path, const char *own);
