package ui

/*
#include <malloc.h>

static void trim(void) {
#ifdef __GLIBC__
	malloc_trim(0);
#endif
}
*/
import "C"

// trimHeap returns what SQLite and the graphics driver have freed, which glibc otherwise keeps.
func trimHeap() { C.trim() }
