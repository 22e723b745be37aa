// The types of the tag in React's JSX. `import "leptos-doom/react"` gives them, and defines the element.
import "./leptos-doom.js";
