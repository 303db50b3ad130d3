package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// mentions reports whether an expression, or what it is a part of, occurs in a condition.
func mentions(conditions []ast.Expr, target ast.Expr) (found bool) {
	for _, condition := range conditions {
		ast.Inspect(condition, func(n ast.Node) bool {
			if e, is := n.(ast.Expr); is && types.ExprString(e) == types.ExprString(target) {
				found = true
			}
			return !found
		})
	}
	return found
}

// serves reports whether the statement in a header only works out what the conditions after it test.
func serves(header ast.Stmt, conditions []ast.Expr) bool {
	assign, is := header.(*ast.AssignStmt)
	if !is {
		return header == nil
	}
	tested := func(e ast.Expr) bool { return mentions(conditions, e) }
	if len(assign.Rhs) == 1 {
		return slices.ContainsFunc(assign.Lhs, tested)
	}
	return !slices.ContainsFunc(assign.Lhs, func(e ast.Expr) bool { return !tested(e) })
}

// headerOf gives the statement in the header of an if or a switch, and all that it goes on to test.
func headerOf(n ast.Node) (header ast.Stmt, conditions []ast.Expr) {
	switch n := n.(type) {
	case *ast.IfStmt:
		for link := n; link != nil; link, _ = link.Else.(*ast.IfStmt) {
			conditions = append(conditions, link.Cond)
		}
		return n.Init, conditions
	case *ast.SwitchStmt:
		if n.Tag != nil {
			conditions = append(conditions, n.Tag)
		}
		for _, clause := range n.Body.List {
			conditions = append(conditions, clause.(*ast.CaseClause).List...)
		}
		return n.Init, conditions
	}
	return nil, nil
}

func TestAHeaderHoldsOnlyWhatItsConditionNeeds(t *testing.T) {
	files, read := token.NewFileSet(), 0
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != "." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		if err != nil || filepath.Ext(path) != ".go" {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		read++
		ast.Inspect(file, func(n ast.Node) bool {
			if header, conditions := headerOf(n); !serves(header, conditions) {
				t.Errorf("%s: give this statement a line of its own", files.Position(header.Pos()))
			}
			return true
		})
		return nil
	})
	if err != nil || read == 0 {
		t.Fatalf("read %d files: %v", read, err)
	}
}
