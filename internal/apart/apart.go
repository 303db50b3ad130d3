// Package apart is for tests that change a limit of the whole process, which would also bind go test's own files.
package apart

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

const variable = "MUSTER_TEST_APART"

// Done runs a top-level test in a process of its own, and gives true. In that process it gives false.
func Done(t *testing.T) bool {
	t.Helper()
	if os.Getenv(variable) == t.Name() {
		return false
	}
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), self, "-test.v", "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), variable+"="+t.Name())
	if out, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(out), "--- PASS: "+t.Name()) {
		t.Fatalf("%v\n%s", err, out)
	}
	return true
}
