//go:build !windows

package console

import (
	"io"
	"os"
)

// Attach gives the place for errors. The standard streams already work.
func Attach() io.Writer { return os.Stderr }
