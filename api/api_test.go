// Package api_test holds Muster to the Go API of its last release.
package api_test

import (
	"bytes"
	"flag"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/gcexportdata"
	"golang.org/x/tools/go/packages"
)

var (
	update  = flag.Bool("update", false, "rewrite the listing of what has been added")
	release = flag.String("release", "", "take the released API from the checkout in this folder")
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// public loads the packages of a checkout that other programs can import.
func public(t *testing.T, folder string) *apidiff.Module {
	config := &packages.Config{Dir: folder, Mode: packages.NeedName | packages.NeedTypes, BuildFlags: []string{"-tags=ci"}}
	module := &apidiff.Module{Path: "muster"}
	for _, p := range must(packages.Load(config, "./app", "./db/...", "./pairing/...", "./reports/...", "./scoring/...")) {
		if len(p.Errors) > 0 {
			t.Fatal(p.Errors)
		}
		if !strings.Contains(p.PkgPath+"/", "/internal/") {
			module.Packages = append(module.Packages, p.Types)
		}
	}
	return module
}

const suffix = ".api"

func writeReleased(t *testing.T, module *apidiff.Module) {
	for _, p := range module.Packages {
		var data bytes.Buffer
		// With an empty set of files, no path of the builder's is written.
		err := gcexportdata.Write(&data, token.NewFileSet(), p)
		if err == nil {
			err = os.WriteFile(filepath.Join("released", strings.ReplaceAll(p.Path(), "/", ".")+suffix), data.Bytes(), 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func released(t *testing.T) *apidiff.Module {
	module, imports := &apidiff.Module{Path: "muster"}, map[string]*types.Package{}
	for _, file := range must(filepath.Glob("released/*" + suffix)) {
		path := strings.ReplaceAll(strings.TrimSuffix(filepath.Base(file), suffix), ".", "/")
		data := bytes.NewReader(must(os.ReadFile(file)))
		module.Packages = append(module.Packages, must(gcexportdata.Read(data, token.NewFileSet(), imports, path)))
	}
	if len(module.Packages) == 0 {
		t.Fatal("there is no released API to compare with")
	}
	return module
}

func TestTheReleasedGoAPIIsKeptAndWhatIsAddedIsListed(t *testing.T) {
	if *release != "" {
		writeReleased(t, public(t, *release))
	}
	var added []string
	for _, change := range apidiff.ModuleChanges(released(t), public(t, "..")).Changes {
		if !change.Compatible {
			t.Errorf("this breaks a released program: %s", change.Message)
		}
		added = append(added, change.Message+"\n")
	}
	slices.Sort(added)
	const listing = "added-go.txt"
	if *update && !t.Failed() {
		if err := os.WriteFile(listing, []byte(strings.Join(added, "")), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(string(must(os.ReadFile(listing))), strings.Join(added, "")); diff != "" {
		t.Errorf("api/%s is out of date. If these must be promised, run make api (-listed +now):\n%s", listing, diff)
	}
}
