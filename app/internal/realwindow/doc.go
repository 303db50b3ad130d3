// Package realwindow holds the tests that work the built program's window on an X server of their own.
// They cover what Fyne's test driver hides: the focus of windows, keys that repeat, the menu bar and the start.
//
// MUSTER_PROGRAM names the program, as "make test" does. The tests need Xvfb, openbox and xdotool.
// Without one of those they are skipped, unless CI is true.
package realwindow
