// Asks go/types what a module's calls reach. answers.ts describes the input and the output.
// It checks the module and the standard library from source, and has no opinion on other modules' names.
package main

import (
	"encoding/json"
	"go/ast"
	"go/build"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"log"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"
)

type place struct {
	Path string `json:"path"`
	Line int    `json:"line"`
}

type answer struct {
	place
	Column  int      `json:"column"`
	Targets []*place `json:"targets"`
}

type module struct {
	root, name string
	positions  *token.FileSet
	standard   types.Importer
	imported   map[string]*types.Package
}

func main() {
	var request struct {
		Root   string
		Groups [][]string
	}
	must(json.NewDecoder(os.Stdin).Decode(&request))
	manifest, err := os.ReadFile(filepath.Join(request.Root, "go.mod"))
	must(err)
	build.Default.CgoEnabled = false
	positions := token.NewFileSet()
	name := string(regexp.MustCompile(`(?m)^module\s+(\S+)`).FindSubmatch(manifest)[1])
	m := &module{request.Root, name, positions, importer.ForCompiler(positions, "source", nil), map[string]*types.Package{}}

	folders := map[string]bool{}
	for _, path := range slices.Concat(request.Groups...) {
		folders[filepath.Dir(filepath.Join(m.root, path))] = true
	}
	answers := []answer{}
	for _, folder := range slices.Sorted(maps.Keys(folders)) {
		found, _ := build.ImportDir(folder, 0)
		answers = append(answers, m.callsIn(m.parse(folder, slices.Concat(found.GoFiles, found.TestGoFiles)))...)
		answers = append(answers, m.callsIn(m.parse(folder, found.XTestGoFiles))...)
	}
	must(json.NewEncoder(os.Stdout).Encode(answers))
}

func (m *module) Import(path string) (*types.Package, error) {
	inner, isOwn := strings.CutPrefix(path+"/", m.name+"/")
	if top, _, _ := strings.Cut(path, "/"); !isOwn && strings.Contains(top, ".") {
		return nil, os.ErrNotExist
	} else if !isOwn {
		return m.standard.Import(path)
	}
	if _, isKnown := m.imported[path]; !isKnown {
		m.imported[path] = nil
		folder := filepath.Join(m.root, inner)
		found, _ := build.ImportDir(folder, 0)
		config := types.Config{Importer: m, IgnoreFuncBodies: true, Error: func(error) {}}
		m.imported[path], _ = config.Check(path, m.positions, m.parse(folder, found.GoFiles), nil)
	}
	return m.imported[path], nil
}

func (m *module) parse(folder string, names []string) (files []*ast.File) {
	for _, name := range names {
		if file, err := parser.ParseFile(m.positions, filepath.Join(folder, name), nil, 0); err == nil {
			files = append(files, file)
		}
	}
	return files
}

func (m *module) callsIn(files []*ast.File) (answers []answer) {
	info := types.Info{Uses: map[*ast.Ident]types.Object{}}
	config := types.Config{Importer: m, Error: func(error) {}}
	config.Check("", m.positions, files, &info)
	for _, file := range files {
		text, err := os.ReadFile(m.positions.File(file.Pos()).Name())
		must(err)
		for node := range ast.Preorder(file) {
			call, isCall := node.(*ast.CallExpr)
			if !isCall || nameOf(call.Fun) == nil {
				continue
			}
			name := nameOf(call.Fun)
			end := m.positions.PositionFor(name.End(), false)
			column := len(utf16.Encode([]rune(string(text[end.Offset-end.Column+1 : end.Offset]))))
			targets := []*place{}
			if used := info.Uses[name]; used != nil {
				if _, isVariable := used.(*types.Var); !isVariable {
					targets = append(targets, m.placeOf(used.Pos()))
				}
			}
			answers = append(answers, answer{*m.placeOf(name.Pos()), column, targets})
		}
	}
	return answers
}

func nameOf(callee ast.Expr) *ast.Ident {
	switch callee := callee.(type) {
	case *ast.Ident:
		return callee
	case *ast.SelectorExpr:
		return callee.Sel
	case *ast.IndexExpr:
		return nameOf(callee.X)
	case *ast.IndexListExpr:
		return nameOf(callee.X)
	}
	return nil
}

func (m *module) placeOf(at token.Pos) *place {
	position := m.positions.PositionFor(at, false)
	path, err := filepath.Rel(m.root, position.Filename)
	if err != nil || !filepath.IsLocal(path) {
		return nil
	}
	return &place{filepath.ToSlash(path), position.Line}
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
