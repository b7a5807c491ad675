import {
  type ChangeEvent,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
  useRef,
} from 'react';
import { Icon, type IconName } from './Icon';

interface ButtonProps extends ComponentProps<'button'> {
  /** The name of a shared icon, or an `<svg>`. */
  icon?: IconName | ReactElement;
  variant?: 'plain' | 'primary' | 'quiet';
  /** Shows only the icon on a narrow screen. */
  compact?: boolean;
}

/** A button with a text, and perhaps an icon. */
export function Button(props: ButtonProps): ReactNode {
  const { icon, variant = 'plain', compact, className = '', children, ...rest } = props;
  return (
    <button
      type="button"
      className={`button ${className}`}
      data-variant={variant}
      data-compact={compact || undefined}
      title={compact && typeof children === 'string' ? children : undefined}
      {...rest}
    >
      {typeof icon === 'string' ? <Icon name={icon} /> : icon}
      {children !== undefined && <span className="button-label">{children}</span>}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children' | 'compact'> {
  icon: IconName | ReactElement;
  /** Its name for screen readers, and its tooltip. */
  label: string;
}

/** A button that shows only an icon. */
export function IconButton({ label, className = '', ...rest }: IconButtonProps): ReactNode {
  return (
    <Button
      variant="quiet"
      className={`icon-button ${className}`}
      aria-label={label}
      title={label}
      {...rest}
    />
  );
}

interface FileButtonProps extends Omit<ButtonProps, 'onClick'> {
  accept?: string;
  onFile(file: File): void;
}

/** A button that lets the player pick a file. */
export function FileButton({ accept, onFile, ...rest }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  function onChange({ currentTarget }: ChangeEvent<HTMLInputElement>): void {
    const file = currentTarget.files?.[0];
    // Otherwise picking the same file again would not count as a change.
    currentTarget.value = '';
    if (file) onFile(file);
  }
  return (
    <>
      <Button icon="upload" {...rest} onClick={() => input.current?.click()} />
      <input ref={input} type="file" accept={accept} hidden onChange={onChange} />
    </>
  );
}
