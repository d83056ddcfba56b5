import type { Meta, StoryObj } from '@storybook/react-vite';
import { CoreWords } from '../../../src/ui/levels/CoreWords';
import { catalogue } from '../../support/fixtures';

const meta = { component: CoreWords, args: { words: catalogue.levels[0]!.words! } } satisfies Meta<typeof CoreWords>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Unknown: Story = {};

export const Long: Story = { args: { words: catalogue.levels.find(({ id }) => id === '006-akihabara')!.words! } };
