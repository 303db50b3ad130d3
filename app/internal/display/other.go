//go:build !cgo || windows || darwin

package display

import "fmt"

func connect(name string) error {
	return fmt.Errorf("This Muster was built without a C compiler, so it cannot use the display %s.%s", name, advice)
}
