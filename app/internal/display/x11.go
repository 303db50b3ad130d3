//go:build cgo && !windows && !darwin

package display

/*
#cgo pkg-config: x11
#include <X11/Xlib.h>

static int hasGLX(Display *display) {
	int opcode, event, error;
	return XQueryExtension(display, "GLX", &opcode, &event, &error);
}
*/
import "C"

import "fmt"

// connect asks Xlib, so that the answer covers permission too. The connection is left open on purpose:
// a server resets when its last client leaves, and would turn the window away meanwhile.
func connect(name string) error {
	// This has to be the first call to Xlib in a program whose window uses threads.
	C.XInitThreads()
	display := C.XOpenDisplay(nil)
	if display == nil {
		return fmt.Errorf("The display %s does not answer, so the window cannot open.%s", name, advice)
	}
	if C.hasGLX(display) == 0 {
		return ErrNoOpenGL
	}
	return nil
}
