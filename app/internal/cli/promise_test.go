package cli

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

var updateListing = flag.Bool("update", false, "rewrite the listing of what has been added")

// promises lists all that a script may rely on in calling a command and those under it.
func promises(cmd *cobra.Command) (lines []string) {
	for n := range 6 {
		if cmd.HasParent() && cmd.ValidateArgs(slices.Repeat([]string{"word"}, n)) == nil {
			lines = append(lines, fmt.Sprintf("%s: takes %d arguments\n", cmd.CommandPath(), n))
		}
	}
	cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
		need := "optional"
		if f.Annotations[cobra.BashCompOneRequiredFlag] != nil {
			need = "required"
		}
		lines = append(lines, fmt.Sprintf("%s: --%s, short %q, %s %s, by default %q\n",
			cmd.CommandPath(), f.Name, f.Shorthand, need, f.Value.Type(), f.DefValue))
	})
	for _, sub := range cmd.Commands() {
		lines = append(lines, promises(sub)...)
	}
	slices.Sort(lines)
	return lines
}

func TestTheReleasedCommandsAreKeptAndWhatIsAddedIsListed(t *testing.T) {
	const folder = "../../../api/"
	read := func(name string) []string {
		text, err := os.ReadFile(folder + name)
		if err != nil {
			t.Fatal(err)
		}
		return slices.Collect(strings.Lines(string(text)))
	}
	released, now := read("released/commands.txt"), promises(new(run).root())
	if len(released) == 0 {
		t.Error("there are no released commands to compare with")
	}
	for _, promise := range released {
		if !slices.Contains(now, promise) {
			t.Errorf("this no longer holds: %s", promise)
		}
	}
	added := slices.DeleteFunc(now, func(line string) bool { return slices.Contains(released, line) })
	if *updateListing {
		if err := os.WriteFile(folder+"added-commands.txt", []byte(strings.Join(added, "")), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(strings.Join(read("added-commands.txt"), ""), strings.Join(added, "")); diff != "" {
		t.Errorf("api/added-commands.txt is out of date: run make api (-listed +now):\n%s", diff)
	}
}
