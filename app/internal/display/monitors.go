//go:build cgo && !ci

package display

import "github.com/go-gl/glfw/v3.4/glfw"

// Monitors counts the screens. Fyne cannot say, so this asks the library under it: call it on the UI thread.
func Monitors() int { return len(glfw.GetMonitors()) }
