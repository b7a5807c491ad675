import { DefaultTheme, type NavigationElement, type ProjectReflection } from 'typedoc';

/** A link inside the control that folds a branch is lost on a screen reader, so it moves below. */
function unnest(element: NavigationElement): NavigationElement {
  const { text, path, children } = element;
  if (!children) return element;
  const own = path ? [{ ...element, text: 'Overview', children: undefined }] : [];
  return { text, children: [...own, ...children.map(unnest)] };
}

export class AccessibleTheme extends DefaultTheme {
  override buildNavigation(project: ProjectReflection): NavigationElement[] {
    return super.buildNavigation(project).map(unnest);
  }
}
