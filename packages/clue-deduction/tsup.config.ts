export { packageBuild as default } from '../../scripts/package-build';
